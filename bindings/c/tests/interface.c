// What the header promises, call by call, for good input and bad.

#include <limits.h>
#include <pthread.h>
#include <stdint.h>

#include "expect.h"

static quoridor_error error;
static char text[QUORIDOR_TEXT_BYTES];

#define FAILS(call, status, its_code, words)                             \
    do {                                                                 \
        memset(&error, '?', sizeof error);                               \
        EXPECT((call) == status);                                        \
        EXPECT(!strcmp(error.code, its_code) && strstr(error.message, words)); \
    } while (0)
#define IS_NULL(call, name) FAILS(call, QUORIDOR_NULL_POINTER, "null_pointer", "`" name "`")
#define NOT_UTF8(call, name) FAILS(call, QUORIDOR_NOT_UTF8, "not_utf8", "`" name "`")
#define NO_PLAYER(call) FAILS(call, QUORIDOR_OUT_OF_RANGE, "out_of_range", "`player`")
#define BAD_REQUEST(call, words) FAILS(call, QUORIDOR_BAD_REQUEST, "bad_request", words)
#define ANSWERS(host, request, words) EXPECT(strstr(quoridor_host_answer(host, request), words))

typedef quoridor_status writer(const quoridor_position *, char *, size_t, quoridor_error *);

static const char MIDGAME[] = "e3 / / e3 e8 / 10 9 / 1";

static quoridor_position *parsed(const char *string) {
    quoridor_position *position;
    OK(quoridor_position_parse(string, &position, NULL));
    return position;
}

static const char *written(writer *write, const quoridor_position *position) {
    OK(write(position, text, sizeof text, NULL));
    return text;
}

static quoridor_status south_pawn(const quoridor_position *position, char *buffer, size_t capacity,
                                  quoridor_error *why) {
    return quoridor_position_pawn(position, QUORIDOR_SOUTH, buffer, capacity, why);
}

static void options_choose_the_game(void) {
    const char *const games[][2] = {
        {"{}", " / / e1 e9 / 10 10 / 1"},
        {" {\"size\":\"5x7\",\"walls\":0,\"first\":\"north\"}\n", " / / c1 c7 / 0 0 / 2 / 5x7"},
        {"{\"teams\":true,\"walls\":null}", " / / e1 a5 e9 i5 / 5 5 5 5 / 1 / teams"},
        {"{\"variant\":\"pinko-pallino\"}", " / / f1 f11 / 20 20 / 1 / 11x11 / pinko-pallino"},
    };
    for (size_t game = 0; game < sizeof games / sizeof *games; game++) {
        quoridor_position *position;
        OK(quoridor_position_new(games[game][0], &position, NULL));
        SAME(written(quoridor_position_string, position), games[game][1]);
        quoridor_position_free(position);
    }
}

static void bad_options_and_strings_make_nothing(void) {
    quoridor_position *position = (void *)text;
    BAD_REQUEST(quoridor_position_new("{\"walls\":256}", &position, &error), "walls");
    EXPECT(position == NULL);
    BAD_REQUEST(quoridor_position_new("{\"players\":5}", &position, &error), "players");
    BAD_REQUEST(quoridor_position_new("{\"size\":\"17x17\"}", &position, &error), "size");
    BAD_REQUEST(quoridor_position_new("{\"wals\":3}", &position, &error), "wals");
    BAD_REQUEST(quoridor_position_new("{} {}", &position, &error), "column 4");
    BAD_REQUEST(quoridor_position_new("[]", &position, &error), "object");
    FAILS(quoridor_position_new("{\"players\":3,\"teams\":true}", &position, &error), QUORIDOR_BAD_SETTINGS,
          "bad_settings", "`teams`");
    FAILS(quoridor_position_parse("e2", &position, &error), QUORIDOR_BAD_POSITION, "bad_position", "`text`");

    // A message that quotes long input is cut, and not inside a character.
    strcpy(text, "{\"");
    for (int count = 0; count < 1000; count++) strcat(text, "\xe2\x82\xac");
    BAD_REQUEST(quoridor_position_new(strcat(text, "\":1}"), &position, &error), "`options`");
    SAME(error.message + strlen(error.message) - 3, "\xe2\x82\xac");
}

static void a_position_tells_how_it_stands(void) {
    quoridor_position *position = parsed("e3 / a1 / e2 - c9 i5 / 4 - 5 3 / 4");
    const char *const pawns[] = {"e2", "", "c9", "i5"};
    const int hands[] = {4, 0, 5, 3}, distances[] = {8, -1, 8, 8};
    for (quoridor_player player = QUORIDOR_SOUTH; player <= QUORIDOR_EAST; player++) {
        int walls, distance;
        OK(quoridor_position_pawn(position, player, text, sizeof text, NULL));
        OK(quoridor_position_walls_left(position, player, &walls, NULL));
        OK(quoridor_position_distance(position, player, &distance, NULL));
        EXPECT(!strcmp(text, pawns[player]) && walls == hands[player] && distance == distances[player]);
    }
    SAME(written(quoridor_position_walls, position), "e3h a1v");

    quoridor_player turn, winner;
    OK(quoridor_position_turn(position, &turn, NULL));
    OK(quoridor_position_check(position, "-north", NULL));
    OK(quoridor_position_play(position, "-south", NULL));
    OK(quoridor_position_winner(position, &winner, NULL));
    EXPECT(turn == QUORIDOR_EAST && winner == QUORIDOR_NOBODY);
    OK(quoridor_position_play(position, "-east", NULL));
    OK(quoridor_position_winner(position, &winner, NULL));
    EXPECT(winner == QUORIDOR_NORTH);
    quoridor_position_free(position);
}

static void a_refusal_says_why_and_changes_nothing(void) {
    quoridor_position *position = parsed(MIDGAME), *copy;
    FAILS(quoridor_position_play(position, "e4", &error), QUORIDOR_ILLEGAL_MOVE, "wall_in_the_way",
          "the wall e3h is in the way");
    FAILS(quoridor_position_check(position, "e3v", &error), QUORIDOR_ILLEGAL_MOVE, "wall_crosses", "e3h");
    FAILS(quoridor_position_check(position, "-north", &error), QUORIDOR_ILLEGAL_MOVE, "game_of_two", "three");
    FAILS(quoridor_position_play(position, "z9", &error), QUORIDOR_NOT_A_MOVE, "not_a_move", "`move`");
    FAILS(quoridor_position_check(position, "", &error), QUORIDOR_NOT_A_MOVE, "not_a_move", "`move`");
    EXPECT(quoridor_position_play(position, "e4", NULL) == QUORIDOR_ILLEGAL_MOVE);

    OK(quoridor_position_copy(position, &copy, &error));
    OK(quoridor_position_play(copy, " D3\n", &error));
    SAME(error.code, "not_a_move");
    SAME(written(quoridor_position_string, position), MIDGAME);
    quoridor_position_free(position);
    SAME(written(quoridor_position_string, copy), "e3 / / d3 e8 / 10 9 / 2");
    quoridor_position_free(copy);
}

static void each_null_is_refused_by_name(void) {
    quoridor_position *position = parsed(MIDGAME), *made;
    quoridor_host *host;
    int number;
    IS_NULL(quoridor_position_new(NULL, &made, &error), "options");
    IS_NULL(quoridor_position_new("{}", NULL, &error), "position");
    IS_NULL(quoridor_position_parse(NULL, &made, &error), "text");
    IS_NULL(quoridor_position_parse(MIDGAME, NULL, &error), "position");
    IS_NULL(quoridor_position_copy(NULL, &made, &error), "position");
    IS_NULL(quoridor_position_copy(position, NULL, &error), "copy");
    IS_NULL(quoridor_position_check(NULL, "e2", &error), "position");
    IS_NULL(quoridor_position_check(position, NULL, &error), "move");
    IS_NULL(quoridor_position_play(NULL, "e2", &error), "position");
    IS_NULL(quoridor_position_play(position, NULL, &error), "move");
    IS_NULL(quoridor_position_turn(NULL, &number, &error), "position");
    IS_NULL(quoridor_position_turn(position, NULL, &error), "turn");
    IS_NULL(quoridor_position_winner(NULL, &number, &error), "position");
    IS_NULL(quoridor_position_winner(position, NULL, &error), "winner");
    IS_NULL(quoridor_position_walls_left(NULL, QUORIDOR_SOUTH, &number, &error), "position");
    IS_NULL(quoridor_position_walls_left(position, QUORIDOR_SOUTH, NULL, &error), "walls");
    IS_NULL(quoridor_position_distance(NULL, QUORIDOR_SOUTH, &number, &error), "position");
    IS_NULL(quoridor_position_distance(position, QUORIDOR_SOUTH, NULL, &error), "distance");
    IS_NULL(quoridor_host_with_limits(NULL, &host, &error), "limits");
    IS_NULL(quoridor_host_with_limits("{}", NULL, &error), "host");
    quoridor_position_free(NULL);
    quoridor_host_free(NULL);
    quoridor_position_free(position);
}

static void bytes_that_are_not_utf8_and_numbers_that_are_no_player_are_refused(void) {
    quoridor_position *position = parsed(MIDGAME), *made;
    quoridor_host *host;
    NOT_UTF8(quoridor_position_new("{\"size\":\"\xff\"}", &made, &error), "options");
    NOT_UTF8(quoridor_position_parse("\xc3", &made, &error), "text");
    NOT_UTF8(quoridor_position_check(position, "e2\xa0", &error), "move");
    NOT_UTF8(quoridor_position_play(position, "\xed\xa0\x80", &error), "move");
    NOT_UTF8(quoridor_host_with_limits("\xff", &host, &error), "limits");

    const int numbers[] = {INT_MIN, QUORIDOR_NOBODY, 4, 256, INT_MAX};
    for (size_t index = 0; index < sizeof numbers / sizeof *numbers; index++) {
        int untouched = 77;
        NO_PLAYER(quoridor_position_pawn(position, numbers[index], text, sizeof text, &error));
        NO_PLAYER(quoridor_position_walls_left(position, numbers[index], &untouched, &error));
        NO_PLAYER(quoridor_position_distance(position, numbers[index], &untouched, &error));
        EXPECT(untouched == 77 && text[0] == '\0');
    }
    quoridor_position_free(position);
}

// The sanitizer does not see the library's own stores, so the bytes past the capacity are looked at here.
static void no_buffer_is_overrun(writer *write) {
    quoridor_position *position = parsed("o15 / / p14 a15 / 9 9 / 1 / 16x16 / pinko-pallino");
    size_t needed = strlen(written(write, position)) + 1;
    char buffer[QUORIDOR_TEXT_BYTES], words[32];
    snprintf(words, sizeof words, "needs %zu bytes", needed);
    for (size_t capacity = 0; capacity <= needed; capacity++) {
        memset(buffer, '?', sizeof buffer);
        if (capacity < needed) {
            FAILS(write(position, buffer, capacity, &error), QUORIDOR_SHORT_BUFFER, "short_buffer", words);
            EXPECT(capacity == 0 || buffer[0] == '\0');
        } else {
            OK(write(position, buffer, capacity, NULL));
            SAME(buffer, text);
        }
        for (size_t past = capacity; past < sizeof buffer; past++) EXPECT(buffer[past] == '?');
    }
    OK(write(position, buffer, SIZE_MAX, NULL));
    IS_NULL(write(position, NULL, sizeof buffer, &error), "buffer");
    IS_NULL(write(NULL, buffer, sizeof buffer, &error), "position");
    SAME(buffer, "");
    quoridor_position_free(position);
}

static void a_host_answers_anything(void) {
    quoridor_host *host = quoridor_host_new(), *other = quoridor_host_new();
    const char *reply = quoridor_host_answer(host, "{\"id\":\"\\u0000\",\"op\":\"create\",\"game\":\"a\",\"now\":0}");
    ANSWERS(other, "{\"op\":\"view\",\"game\":\"a\"}", "\"no_such_game\"");
    quoridor_host_free(other);
    EXPECT(strstr(reply, "{\"id\":\"\\u0000\",\"ok\":true") == reply);

    ANSWERS(host, reply, "\"bad_request\"");
    ANSWERS(host, "{\"op\":\"view\",\"game\":\"\xff\"}", "\"bad_request\"");
    ANSWERS(host, "\xff", "\"bad_json\"");
    ANSWERS(host, NULL, "\"ok\":false,\"error\":{\"code\":\"null_pointer\",\"message\":\"`request`");
    ANSWERS(NULL, "{}", "\"ok\":false,\"error\":{\"code\":\"null_pointer\",\"message\":\"`host`");
    SAME(quoridor_host_answer(host, " \r\n"), "");
    char *long_line = memset(calloc(3 << 20, 1), '{', (3 << 20) - 1);
    ANSWERS(host, long_line, "\"line_too_long\"");
    free(long_line);
    ANSWERS(host, "{\"op\":\"suggest\",\"game\":\"a\",\"nodes\":500}", "\"ok\":true,\"move\":");
    quoridor_host_free(host);
}

static void limits_can_be_set(void) {
    quoridor_host *host;
    OK(quoridor_host_with_limits("{\"games\":1,\"plies\":2,\"bytes\":30000,\"nodes\":4}", &host, NULL));
    ANSWERS(host, "{\"op\":\"version\"}", "{\"games\":1,\"plies\":2,\"bytes\":30000,\"nodes\":4,");
    ANSWERS(host, "{\"op\":\"create\",\"game\":\"a\",\"now\":0}", "\"ok\":true");
    ANSWERS(host, "{\"op\":\"create\",\"game\":\"b\",\"now\":0}", "\"too_many_games\"");
    quoridor_host_free(host);

    quoridor_host *usual = quoridor_host_new();
    OK(quoridor_host_with_limits("{}", &host, NULL));
    SAME(quoridor_host_answer(host, "{\"op\":\"version\"}"), quoridor_host_answer(usual, "{\"op\":\"version\"}"));
    quoridor_host_free(host);
    quoridor_host_free(usual);

    BAD_REQUEST(quoridor_host_with_limits("{\"plies\":100001}", &host, &error), "plies");
    BAD_REQUEST(quoridor_host_with_limits("{\"plies\":0}", &host, &error), "plies");
    BAD_REQUEST(quoridor_host_with_limits("{\"games\":-1}", &host, &error), "games");
    BAD_REQUEST(quoridor_host_with_limits("{\"max_games\":1}", &host, &error), "max_games");
    EXPECT(host == NULL);
}

// Gives its host, for another thread to free.
static void *serve(void *shared_position) {
    quoridor_host *host = quoridor_host_new();
    for (int round = 0; round < 2000; round++) {
        quoridor_error own;
        EXPECT(quoridor_position_check(shared_position, round % 2 ? "e4" : "e3v", &own) == QUORIDOR_ILLEGAL_MOVE);
        SAME(own.code, round % 2 ? "wall_in_the_way" : "wall_crosses");
        ANSWERS(host, "{\"op\":\"create\",\"game\":\"a\",\"now\":0}", round ? "\"game_exists\"" : "\"ok\":true");
    }
    return host;
}

static void threads_share_a_position_and_hand_over_hosts(void) {
    quoridor_position *position = parsed(MIDGAME);
    pthread_t threads[4];
    for (int index = 0; index < 4; index++) EXPECT(pthread_create(&threads[index], NULL, serve, position) == 0);
    for (int index = 0; index < 4; index++) {
        void *host;
        EXPECT(pthread_join(threads[index], &host) == 0);
        quoridor_host_free(host);
    }
    quoridor_position_free(position);
}

int main(void) {
    options_choose_the_game();
    bad_options_and_strings_make_nothing();
    a_position_tells_how_it_stands();
    a_refusal_says_why_and_changes_nothing();
    each_null_is_refused_by_name();
    bytes_that_are_not_utf8_and_numbers_that_are_no_player_are_refused();
    no_buffer_is_overrun(quoridor_position_legal_moves);
    no_buffer_is_overrun(quoridor_position_walls);
    no_buffer_is_overrun(quoridor_position_string);
    no_buffer_is_overrun(south_pawn);
    a_host_answers_anything();
    limits_can_be_set();
    threads_share_a_position_and_hand_over_hosts();
    puts("the interface is as the header says");
}
