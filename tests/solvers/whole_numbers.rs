//! The two calls with which a new problem reads its input.

use gabarito::input::Reader;

fn reader(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes())
}

#[test]
fn every_integer_type_is_read_to_its_bounds_and_no_further() {
    macro_rules! check {
        ($($integer:ty),*) => {$({
            let (low, high) = (<$integer>::MIN, <$integer>::MAX);
            let text = format!("{low}\n{high} {high}0");
            let mut reader = reader(&text);
            assert_eq!(reader.whole_number("N", low..=high), Ok(low));
            assert_eq!(reader.whole_number("N", low..=high), Ok(high));
            let error = reader.whole_number("N", low..=high).unwrap_err().to_string();
            assert!(error.contains(&format!(": N must be from {low} to {high}, found ")), "{error}");
        })*};
    }
    check!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
}

#[test]
fn a_mistake_is_pointed_at() {
    for (text, error) in [
        (" -6", "line 1, column 2: T must be from -5 to 5, found -6"),
        ("-", "line 1, column 1: T must be a whole number from -5 to 5, found -"),
        ("--1", "line 1, column 1: T must be a whole number from -5 to 5, found --1"),
        ("+1", "line 1, column 1: T must be a whole number from -5 to 5, found +1"),
        ("\n", "line 1: the input ends before T (from -5 to 5)"),
        ("-05\n1", "line 2, column 1: expected the input to end after T, found 1"),
    ] {
        let mut reader = reader(text);
        let read = reader.whole_number("T", -5..=5).and_then(|_| reader.finish("T"));
        assert_eq!(read.unwrap_err().to_string(), error);
    }
}
