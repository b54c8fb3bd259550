//! What a comparison finds when two texts differ.

/// Where two texts first differ: an offset in bytes into each.
pub struct Mismatch {
    pub expected: u64,
    pub actual: u64,
    pub numbers: Option<NumberError>,
}

/// Two numbers that are too far apart.
pub struct NumberError {
    /// The two numbers are kept as they were written.
    pub expected: String,
    pub actual: String,
    pub absolute: f64,
    pub relative: f64,
}
