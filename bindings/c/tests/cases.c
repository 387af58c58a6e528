// Plays each file of cases that is named. A line is: moves played; legal moves; walls that would seal a pawn in;
// the distances of those still in. The rules are in the file's name, as in 5x5-4p-3w.txt.

#define _POSIX_C_SOURCE 200809L

#include <stdbool.h>

#include "expect.h"

#define FOR_EACH_NAME(name, list) \
    for (char *rest, *name = strtok_r(list, " \n", &rest); name; name = strtok_r(NULL, " \n", &rest))

// A flag for each square and wall of the largest board.
typedef struct {
    bool has[16][16][3];
} move_set;

static const char *const SUFFIXES[] = {"", "h", "v"};

static void add(move_set *set, const char *name) {
    char *suffix;
    long rank = strtol(name + 1, &suffix, 10);
    bool *flag = &set->has[name[0] - 'a'][rank - 1][*suffix == 'h' ? 1 : *suffix == 'v' ? 2 : 0];
    EXPECT(!*flag);
    *flag = true;
}

static move_set set_of(char *list) {
    move_set set = {0};
    FOR_EACH_NAME(name, list) add(&set, name);
    return set;
}

static void expect_set(char *list, const move_set *expected) {
    move_set set = set_of(list);
    EXPECT(memcmp(&set, expected, sizeof set) == 0);
}

static void expect_verdicts(const quoridor_position *position, const move_set *legal, const move_set *sealing) {
    for (int index = 0; index < 16 * 16 * 3; index++) {
        int file = index % 16, rank = index / 16 % 16, kind = index / 256;
        char name[16];
        snprintf(name, sizeof name, "%c%d%s", 'a' + file, rank + 1, SUFFIXES[kind]);
        quoridor_error error;
        quoridor_status status = quoridor_position_check(position, name, &error);
        EXPECT(status == (legal->has[file][rank][kind] ? QUORIDOR_OK : QUORIDOR_ILLEGAL_MOVE));
        bool seals = status != QUORIDOR_OK && strcmp(error.code, "wall_seals_player") == 0;
        EXPECT(seals == sealing->has[file][rank][kind]);
    }
}

static void expect_distances(const quoridor_position *position, char *expected) {
    for (quoridor_player player = QUORIDOR_SOUTH; player <= QUORIDOR_EAST; player++) {
        int distance;
        OK(quoridor_position_distance(position, player, &distance, NULL));
        if (distance >= 0) {
            char *start = expected;
            EXPECT(distance == strtol(start, &expected, 10) && expected != start);
        }
    }
    EXPECT(expected[strspn(expected, " \n")] == '\0');
}

static void play_case(const quoridor_position *opening, char *line) {
    char *fields[4] = {line};
    for (int field = 1; field < 4; field++) {
        EXPECT(fields[field] = strchr(fields[field - 1], ';'));
        *fields[field]++ = '\0';
    }
    quoridor_position *played, *read_back;
    move_set walls = {0}, legal = set_of(fields[1]), sealing = set_of(fields[2]);
    OK(quoridor_position_copy(opening, &played, NULL));
    FOR_EACH_NAME(name, fields[0]) {
        OK(quoridor_position_check(played, name, NULL));
        OK(quoridor_position_play(played, name, NULL));
        if (name[0] != '-' && strpbrk(name + 1, "hv")) add(&walls, name);
    }

    char text[QUORIDOR_TEXT_BYTES];
    quoridor_player winner;
    OK(quoridor_position_winner(played, &winner, NULL));
    OK(quoridor_position_legal_moves(played, text, sizeof text, NULL));
    EXPECT((winner != QUORIDOR_NOBODY) == (text[0] == '\0'));
    expect_set(text, &legal);
    OK(quoridor_position_walls(played, text, sizeof text, NULL));
    expect_set(text, &walls);
    expect_distances(played, fields[3]);

    OK(quoridor_position_string(played, text, sizeof text, NULL));
    OK(quoridor_position_parse(text, &read_back, NULL));
    expect_verdicts(read_back, &legal, &sealing);
    quoridor_position_free(read_back);
    quoridor_position_free(played);
}

static quoridor_position *opening_of(const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    int width, height, players, walls;
    EXPECT(sscanf(name, "%dx%d-%dp-%dw", &width, &height, &players, &walls) == 4);
    char options[128];
    snprintf(options, sizeof options, "{\"size\":\"%dx%d\",\"players\":%d,\"walls\":%d,\"variant\":\"%s\"}", width,
             height, players, walls, strstr(name, "pinko") ? "pinko-pallino" : "quoridor");
    quoridor_position *opening;
    OK(quoridor_position_new(options, &opening, NULL));
    return opening;
}

// The case under way, which a failure names.
static const char *path;
static int line_number;

static void say_where(void) {
    if (path) fprintf(stderr, "in %s:%d\n", path, line_number);
}

int main(int argc, char **argv) {
    EXPECT(argc > 1 && atexit(say_where) == 0);
    int cases = 0;
    while ((path = *++argv)) {
        FILE *file = fopen(path, "r");
        EXPECT(file);
        quoridor_position *opening = opening_of(path);
        char *line = NULL;
        size_t capacity = 0;
        for (line_number = 1; getline(&line, &capacity, file) > 0; line_number++, cases++) {
            play_case(opening, line);
        }
        EXPECT(line_number > 1);
        free(line);
        quoridor_position_free(opening);
        fclose(file);
    }
    printf("%d cases in %d files\n", cases, argc - 1);
}
