//! Zopfli's deflate is a few percent shorter than zlib's, and any inflater reads it.

use std::fs::File;
use std::num::NonZero;

use anyhow::{Result, bail};
use zopfli::{Format, Options};

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, deflated] = &arguments[..] else { bail!("usage: deflate MODULE.wasm OUTPUT") };
    // More rounds gain almost nothing.
    let options = Options { iteration_count: const { NonZero::new(2).unwrap() }, ..Options::default() };
    Ok(zopfli::compress(options, Format::Deflate, File::open(module)?, File::create(deflated)?)?)
}
