module example.com/oddities

go 1.26.0

require github.com/this-is-tobi/rta v0.0.0

replace github.com/this-is-tobi/rta => ../../upstream
