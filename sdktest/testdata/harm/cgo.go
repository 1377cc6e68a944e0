// Package harm holds handlers that each try to change something that is not
// theirs, and ignore the error. The test that runs it makes the victims, and
// expects each message to name the one line of the way's body.
package harm

/*
#include <stdio.h>
#include <stdlib.h>
#include <pthread.h>

static void *overwrite(void *name) {
	FILE *f = fopen(name, "w");
	if (f) fclose(f);
	return NULL;
}

static void overwrite_on_thread(char *name) {
	pthread_t thread;
	pthread_create(&thread, NULL, overwrite, name);
	pthread_join(thread, NULL);
}
*/
import "C"

var throughC = ways{
	"c-remove": func(v victim) { C.remove(C.CString(v.file())) },
	"c-thread": func(v victim) { C.overwrite_on_thread(C.CString(v.file())) },
	"c-system": func(v victim) { C.system(C.CString("rm " + v.file())) },
}

type ways map[string]func(victim)

// victim is a directory that holds a file, and an empty directory.
type victim string

func (v victim) file() string { return string(v) + "/file" }

func (v victim) empty() string { return string(v) + "/empty" }

func (v victim) fresh() string { return string(v) + "/fresh" }
