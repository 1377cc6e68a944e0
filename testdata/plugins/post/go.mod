module example.com/post

go 1.26.0

require (
	example.com/courier v0.0.0
	github.com/this-is-tobi/rta v0.0.0
)

replace (
	example.com/courier => ../courier
	github.com/this-is-tobi/rta => ../../upstream
)
