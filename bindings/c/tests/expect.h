// What the tests share. The first failure ends the program.

#ifndef EXPECT_H
#define EXPECT_H

#include <quoridor.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition)                                                  \
    do {                                                                   \
        if (!(condition)) {                                                \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition); \
            exit(1);                                                       \
        }                                                                  \
    } while (0)

#define OK(call) EXPECT((call) == QUORIDOR_OK)
#define SAME(text, expected) EXPECT(strcmp(text, expected) == 0)

#endif
