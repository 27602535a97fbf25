/* Each of these is 1 in a build with that tool, which some limits on a process would break. */
#ifndef BASE_SANITIZER_H
#define BASE_SANITIZER_H

#if defined __SANITIZE_ADDRESS__
#define HAS_ADDRESS_SANITIZER 1
#elif defined __has_feature
#define HAS_ADDRESS_SANITIZER __has_feature(address_sanitizer)
#else
#define HAS_ADDRESS_SANITIZER 0
#endif

/* From "make coverage". */
#ifndef HAS_COVERAGE
#define HAS_COVERAGE 0
#endif

#endif
