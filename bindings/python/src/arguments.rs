//! Python values as Rust ones. A wrong type is a `TypeError`, a wrong value has a code, and both name the field.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};

use crate::fault::{Code, Refuse};

pub type Any<'py> = Bound<'py, PyAny>;

pub fn wrong_type(field: &str, expected: &str, value: &Any) -> PyErr {
    match value.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("`{field}`: expected {expected}, not {found}")),
        Err(error) => error,
    }
}

pub fn string<'a, 'py>(field: &str, value: &'a Any<'py>) -> PyResult<&'a Bound<'py, PyString>> {
    value.cast().map_err(|_| wrong_type(field, "a str", value))
}

pub fn text<'a>(field: &str, value: &'a Any) -> PyResult<&'a str> {
    string(field, value)?.to_str().map_err(|_| Code::BadRequest.in_field(field, "it has a lone surrogate"))
}

pub fn parse<T: FromStr<Err: Display>>(field: &str, value: &Any) -> PyResult<T> {
    parse_as(Code::BadRequest, field, value)
}

pub fn parse_as<T: FromStr<Err: Display>>(code: Code, field: &str, value: &Any) -> PyResult<T> {
    string(field, value)?.to_string_lossy().parse().map_err(|error| code.in_field(field, error))
}

pub fn parse_optional<T: FromStr<Err: Display>>(field: &str, value: Option<&Any>) -> PyResult<Option<T>> {
    value.map(|value| parse(field, value)).transpose()
}

pub fn whole<T>(field: &str, value: &Any, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<u64> + PartialOrd + Display,
{
    let number = match value.extract::<u64>() {
        _ if value.is_instance_of::<PyBool>() => return Err(wrong_type(field, "an int", value)),
        Ok(number) => T::try_from(number).ok(),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => None,
        Err(_) => return Err(wrong_type(field, "an int", value)),
    };
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        Code::BadRequest.in_field(field, format_args!("it must be from {} to {}", range.start(), range.end()))
    })
}

pub fn whole_u64(field: &str, value: Option<&Any>) -> PyResult<Option<u64>> {
    value.map(|value| whole(field, value, 0..=u64::MAX)).transpose()
}
