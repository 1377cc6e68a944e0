module example.com/courier

go 1.26.0
