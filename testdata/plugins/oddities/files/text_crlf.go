package main

const crlf = `The first line is fine.
So is the second.
The third has --limit.` // expect: spelling "--limit"
