# What the releases' JavaScript and Python tests pin, though docs/stability.md does not promise it.
# A test is left out by its name. Where one line of it is at fault, only that line is loosened.

# The version number.
/"it has the crate's version"/ s/^test/test.skip/

# The size of the bot, which grows with its weights.
s/assert\.ok\(bytes <= 250_000,/assert.ok(name === "bot" || bytes <= 250_000,/

# That every name in the Python package is a class.
s/^    if name in PUBLIC:$/    if name in PUBLIC and isinstance(item, type):/
