package main

const hint = "on this system, add --force" // expect: sentences "--force"
