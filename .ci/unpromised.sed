# What the releases' JavaScript and Python tests pin, though docs/stability.md does not promise it.
# A test is left out by its name. Where one line of it is at fault, only that line is loosened.

# The version number.
/"it has the crate's version"/ s/^test/test.skip/

# The bot's moves, and which games a seed gives.
/"the master beats the beginner, from the second seat"/ s/^test/test.skip/
s/^def (test_a_bot_beats_a_random_player|test_the_example_learns)\(/def _\1(/

# Drawings and pictures.
/"it can be shown"/ s/^test/test.skip/
s/^def (test_drawing_and_picture)\(/def _\1(/

# The other files in dist, and names that start with `_`.
/"(the examples in the types hold|each entry point is at most 250 KB gzipped|no type is `any`)"/ s/^test/test.skip/
s/^def (test_a_newer_version_is_refused)\(/def _\1(/

# The text of today's docstrings.
s/^def (test_docstrings_are_there_and_their_examples_run)\(/def _\1(/

# The wording of messages. Their classes, codes and details are still compared.
/^ *assert\.match\(error\.message, message\);$/d
/console\.log\(verdict\.error\.message\);/d
s/(pytest\.raises\(\w+), match=("[^"]*"|match)\)/\1)/

# That a reply has no new field.
s/assert\.deepEqual(\(referee\.move\(1000, "south", 1, "e3h"\), \{)/((now, old) => assert.deepEqual(now, { ...now, ...old }))\1/
s/(getattr\(games\[name\], op\)\(\*\*fields\)) == expected$/\1.keys() >= expected.keys()/
