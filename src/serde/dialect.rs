use crate::notation::Dialect;

by_variant!(Dialect as "Dialect": Modern, Glendenning, Prefix, Lode, Qf, Northwest);
