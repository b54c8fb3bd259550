//! It compiles for a target only if judge's declarations agree with that target's.

#![allow(dead_code, unused_macros)]

mod process {
    #[derive(Clone, Copy)]
    pub struct Size(pub u64);
}

macro_rules! same_numbers {
    ($($name:ident $(= $theirs:ident)?),*) => { $(same_numbers!(@ $name $($theirs)? $name);)* };
    (@ $ours:ident $theirs:ident $($unused:ident)?) => {
        const _: () = assert!(super::$ours as i64 == them::$theirs as i64);
    };
}

macro_rules! same_fields {
    ($ours:ident = $theirs:ident: $($our:ident = $their:ident),*) => {$(
        const _: () = assert!(offset_of!(super::$ours, $our) == offset_of!(them::$theirs, $their));
    )*};
}

macro_rules! same_layout {
    ($ours:ident = $theirs:ident: $($our:ident = $their:ident),*) => {
        const _: () = assert!(size_of::<super::$ours>() == size_of::<them::$theirs>());
        const _: () = assert!(align_of::<super::$ours>() == align_of::<them::$theirs>());
        same_fields!($ours = $theirs: $($our = $their),*);
    };
}

/// `_` stands for a structure, which `same_layout` checks.
macro_rules! same_signatures {
    ($abi:literal $($name:ident($($argument:ty),*) -> $result:ty;)*) => {
        fn signatures() {$(
            let _: unsafe extern $abi fn($($argument),*) -> $result = super::$name;
            let _: unsafe extern $abi fn($($argument),*) -> $result = them::$name;
        )*}
    };
}

/// Where `libc` lacks a call, its name means the -1 of the outer block.
macro_rules! same_call {
    ($ours:ident, $theirs:ident) => {
        #[allow(non_upper_case_globals, unused_imports)]
        const _: () = {
            const $theirs: i64 = -1;
            {
                use libc::*;
                match self::$ours.0 {
                    Some(number) => assert!(number as i64 == $theirs),
                    None => assert!($theirs == -1),
                }
            }
        };
    };
}

#[cfg(target_os = "linux")]
mod numbers;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
