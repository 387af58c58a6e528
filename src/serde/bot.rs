use crate::bot::Score;

by_variant!(Score as "Score": Estimate(i32), Win(u16), Loss(u16));
