# What the releases' JavaScript and Python tests pin, though docs/stability.md does not promise it.
# A test is left out by its name. Where one line of it is at fault, only that line is loosened.

# The version number.
/"it has the crate's version"/ s/^test/test.skip/
