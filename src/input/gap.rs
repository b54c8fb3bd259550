//! What stands between two values, and the rows that this lets be read in two ways.

/// What has been read since the last value or `]`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Gap {
    /// No value yet, on this line outside brackets.
    LineStart,
    /// No value yet, since a `[`.
    ListStart,
    Nothing,
    Blank,
    /// A comma that touches both neighbours, as a decimal comma does.
    TightComma,
    SpacedComma,
    Semicolon,
}

impl Gap {
    /// The gap with one more separator or blank in it.
    pub fn with(self, c: char) -> Gap {
        match (self, c) {
            (Gap::Nothing, ',') => Gap::TightComma,
            (Gap::Blank, ',') => Gap::SpacedComma,
            (Gap::Nothing, ';') | (Gap::Blank, ';') => Gap::Semicolon,
            (Gap::Nothing, _) => Gap::Blank,
            (Gap::TightComma, _) => Gap::SpacedComma,
            _ => self,
        }
    }

    /// Whether a separator here would have a value before it.
    pub fn may_take_separator(self) -> bool {
        self == Gap::Nothing || self == Gap::Blank
    }
}

/// The gaps between the cells of one row.
#[derive(Default)]
pub(crate) struct RowGaps {
    has_blank: bool,
    has_comma: bool,
    last_was_comma: bool,
    /// Some comma cannot be a decimal one: it is spaced, or a number would have two.
    has_list_comma: bool,
    /// Semicolons cut the row into parts. These count the other gaps within a part.
    first_part: Option<usize>,
    this_part: usize,
    has_unequal_parts: bool,
}

impl RowGaps {
    /// Records the same gap a number of `times` in a row.
    pub fn add(&mut self, gap: Gap, times: usize) {
        let is_comma = gap == Gap::TightComma || gap == Gap::SpacedComma;
        // A third gap of one kind tells nothing that the second did not.
        for _ in 0..times.min(2) {
            self.has_blank |= gap == Gap::Blank;
            self.has_comma |= is_comma;
            self.has_list_comma |= gap == Gap::SpacedComma || (is_comma && self.last_was_comma);
            self.last_was_comma = is_comma;
            if gap == Gap::Semicolon {
                let first_part = *self.first_part.get_or_insert(self.this_part);
                self.has_unequal_parts |= first_part != self.this_part;
                self.this_part = 0;
            }
        }
        if gap != Gap::Semicolon {
            self.this_part += times;
        }
    }

    /// Why the row so far may mean something else, if it may.
    pub fn second_reading(&self, in_brackets: bool) -> Option<String> {
        let has_semicolon = self.first_part.is_some();
        let parts_are_equal = !self.has_unequal_parts && self.first_part == Some(self.this_part);
        let mixes = |mix: &str, doubt: &str| Some(format!("this row mixes {}, so {}", mix, doubt));
        if self.has_comma && !self.has_list_comma && (has_semicolon || self.has_blank) {
            let others = if has_semicolon { "semicolons" } else { "spaces or tabs" };
            let doubt = "they may be decimal commas: use whole numbers and one separator";
            mixes(&format!("commas with {}", others), doubt)
        } else if has_semicolon
            && (self.has_comma || self.has_blank)
            && (in_brackets || parts_are_equal)
        {
            let others = if self.has_comma { "commas" } else { "spaces or tabs" };
            let doubt = "they may end rows: give each row its own line or brackets";
            mixes(&format!("semicolons with {}", others), doubt)
        } else {
            None
        }
    }
}
