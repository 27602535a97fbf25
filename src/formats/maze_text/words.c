#include "formats/maze_text/words.h"

#include <string.h>

/* Each word has a space on either side. */
static const char *const vocabulary[] = {
    [MEANS_NOTHING] = "",
    [MEANS_START] = " start starting begin entry entrance enter source src origin player spawn "
                    "initial inicio entrada partida depart debut entree inizio eingang ",
    [MEANS_GOAL] = " goal goals end ending exit exits finish target destination dest dst final "
                   "fin fim salida saida meta objetivo destino arrivee sortie uscita ziel ausgang ",
    [MEANS_WALL] = " wall walls block blocked blocks obstacle obstacles solid barrier barriers "
                   "pared paredes parede muro muros obstaculos mur murs wand ",
    [MEANS_FLOOR] = " floor path open free empty space passage passages passable walkable road "
                    "way corridor ",
    [MEANS_NORTH] = " n north top up u t norte nord arriba haut ",
    [MEANS_EAST] = " e east right r este est derecha droite ",
    [MEANS_SOUTH] = " s south bottom down d b sur sud abajo bas ",
    [MEANS_WEST] = " w west left l oeste ouest izquierda gauche ",
    [MEANS_X] = " x ",
    [MEANS_Y] = " y ",
    [MEANS_ROW] = " row r i fila linha ligne ",
    [MEANS_COLUMN] = " col column c j columna coluna colonne ",
    [MEANS_WIDTH] = " width w ancho largura largeur breite ",
    [MEANS_HEIGHT] = " height h alto altura hauteur ",
    [MEANS_ROWS] = " rows nrows filas linhas lignes ",
    [MEANS_COLUMNS] = " cols columns ncols columnas colunas colonnes ",
    [MEANS_SIZE] = " size dimension dimensions dim dims shape ",
    [MEANS_PLACE] = " position pos point cell node square location loc coordinate coordinates "
                    "coord coords at is state ",
    [MEANS_MAZE] = " maze mazes grid map cells layout board tiles matrix level labyrinth field "
                   "laberinto labirinto labyrinthe ",
    [MEANS_ROUTE] = " path paths solution solved route visited explored moves steps distances ",
    [MEANS_NEIGHBOURS] = " neighbors neighbours links linked connections connected adjacent exits "
                         "openings doors moves directions ",
    [MEANS_KIND] = " type kind value val state tile symbol char content status ",
    [MEANS_TITLE] = " name title ",
    [MEANS_VERTICAL] = " v vertical vert vwalls right east ",
    [MEANS_HORIZONTAL] = " h horizontal horiz hwalls bottom down south ",
};

static bool is_small(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

static bool is_capital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

const char *word_read(const char *text, char word[WORD_SIZE])
{
    size_t length = 0;
    for (; is_small(*text) || (is_capital(*text) && (length == 0 || !is_small(text[-1]))); text++)
        if (length + 1 < WORD_SIZE)
            word[length++] = (char)(*text | 0x20);
    word[length] = '\0';
    return text;
}

bool word_means(const char *word, enum word_meaning meaning)
{
    const size_t length = strlen(word);
    for (const char *at = vocabulary[meaning]; length > 0 && (at = strstr(at, word)); at++)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

bool name_means(const char *name, enum word_meaning meaning)
{
    while (*name) {
        char word[WORD_SIZE];
        name = word_read(name, word);
        if (word_means(word, meaning))
            return true;
        name += !word[0];
    }
    return false;
}

int name_side(const char *name)
{
    for (int side = 0; side <= MEANS_WEST - MEANS_NORTH; side++)
        if (name_means(name, (enum word_meaning)(MEANS_NORTH + side)))
            return side;
    return -1;
}
