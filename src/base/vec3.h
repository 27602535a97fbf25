/* Points and vectors in space. */
#ifndef BASE_VEC3_H
#define BASE_VEC3_H

struct vec3 {
    double x, y, z;
};

#endif
