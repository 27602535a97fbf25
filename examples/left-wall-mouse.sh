#!/bin/sh
# A micromouse that keeps its left paw on the wall, and stops in the middle of the maze.
#
#     cellcade maze --generate 10x10 --program 'sh left-wall-mouse.sh'
#
# It writes the commands of the mms simulator, and reads their answers. Cells are counted from the
# bottom left, where it starts, facing north. Contest mazes are built to defeat it.

ask() {
    echo "$1"
    read -r answer || exit
}

is_middle() {
    [ "$1" -eq $((($2 - 1) / 2)) ] || [ "$1" -eq $(($2 / 2)) ]
}

ask mazeWidth
width=$answer
ask mazeHeight
height=$answer
x=0 y=0 dx=0 dy=1 moves=0

until is_middle "$x" "$width" && is_middle "$y" "$height"; do
    ask wallLeft
    if [ "$answer" = false ]; then
        ask turnLeft
        old=$dx
        dx=$((-dy)) dy=$old
    fi
    while ask wallFront && [ "$answer" = true ]; do
        ask turnRight
        old=$dx
        dx=$dy dy=$((-old))
    done
    ask moveForward
    x=$((x + dx)) y=$((y + dy)) moves=$((moves + 1))
    echo "setColor $x $y c"
    echo "setText $x $y $moves"
done
