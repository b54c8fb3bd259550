//! What stands between two values, and the rows that this lets be read in two ways.

/// What has been read since the last value or `]`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Gap {
    /// This line has had no value yet, and is outside brackets.
    LineStart,
    /// There has been no value since a `[`.
    ListStart,
    Nothing,
    Blank,
    /// A comma that touches both neighbours, as a decimal comma does.
    TightComma,
    SpacedComma,
    Semicolon,
}

impl Gap {
    /// Gives the gap with one more separator or blank in it.
    pub fn with(self, character: char) -> Gap {
        match (self, character) {
            (Gap::Nothing, ',') => Gap::TightComma,
            (Gap::Blank, ',') => Gap::SpacedComma,
            (Gap::Nothing, ';') | (Gap::Blank, ';') => Gap::Semicolon,
            (Gap::Nothing, _) => Gap::Blank,
            (Gap::TightComma, _) => Gap::SpacedComma,
            _ => self,
        }
    }

    /// Says whether a separator here would have a value before it.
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
    pub fn add(&mut self, gap: Gap) {
        let is_comma = gap == Gap::TightComma || gap == Gap::SpacedComma;
        if gap == Gap::Blank {
            self.has_blank = true;
        }
        if is_comma {
            self.has_comma = true;
        }
        if gap == Gap::SpacedComma || (is_comma && self.last_was_comma) {
            self.has_list_comma = true;
        }
        self.last_was_comma = is_comma;

        if gap == Gap::Semicolon {
            self.end_part();
        } else {
            self.this_part += 1;
        }
    }

    /// Adds the same gap many times, at once.
    pub fn add_many(&mut self, gap: Gap, times: usize) {
        // A third gap of one kind tells nothing that the second did not, so it is only counted.
        let telling = times.min(2);
        for _ in 0..telling {
            self.add(gap);
        }
        if gap != Gap::Semicolon {
            self.this_part += times - telling;
        }
    }

    fn end_part(&mut self) {
        match self.first_part {
            None => self.first_part = Some(self.this_part),
            Some(first_part) if first_part != self.this_part => self.has_unequal_parts = true,
            Some(_) => {}
        }
        self.this_part = 0;
    }

    /// Says why the row so far may mean something else, if it may.
    pub fn second_reading(&self, is_in_brackets: bool) -> Option<String> {
        let has_semicolon = self.first_part.is_some();
        let commas_may_be_decimal = self.has_comma && !self.has_list_comma;
        if commas_may_be_decimal && (has_semicolon || self.has_blank) {
            let others = if has_semicolon { "semicolons" } else { "spaces or tabs" };
            let doubt = "they may be decimal commas: use whole numbers and one separator";
            return Some(format!("this row mixes commas with {}, so {}", others, doubt));
        }

        let parts_are_equal = !self.has_unequal_parts && self.first_part == Some(self.this_part);
        let semicolons_may_end_rows = has_semicolon && (is_in_brackets || parts_are_equal);
        if semicolons_may_end_rows && (self.has_comma || self.has_blank) {
            let others = if self.has_comma { "commas" } else { "spaces or tabs" };
            let doubt = "they may end rows: give each row its own line or brackets";
            return Some(format!("this row mixes semicolons with {}, so {}", others, doubt));
        }
        None
    }
}
