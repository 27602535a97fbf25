mazeWidth
wallFront
wallLeft 2
moveForward 2
turnRight45
moveForwardHalf
turnLeft
setWall 0 0 n
clearWall 0 0 n
setColor 1 1 G
clearColor 1 1
setText 2 1 abc
clearAllText
clearAllColor
getStat best-run-turns
getStat score
wasReset
ackReset
