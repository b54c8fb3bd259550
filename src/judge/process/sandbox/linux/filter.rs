//! A list of refusals as a seccomp filter, which is a small program in classic BPF.
//!
//! The kernel runs it before each system call. `man 2 seccomp` has the layouts and the numbers.

use super::numbers::{
    Call, LAST_BEFORE_GAP, PIDFD_SEND_SIGNAL, PROCESSOR, SET_MEMPOLICY_HOME_NODE,
};

/// Of the refusals of one call, the first whose condition holds decides.
pub struct Refusal {
    pub call: Call,
    pub condition: Condition,
    pub reply: Reply,
}

/// What a program is told about a call that was not made. Each number is that of the error.
#[derive(Clone, Copy)]
pub enum Reply {
    Success = 0,
    /// This is `EPERM`.
    NotPermitted = 1,
    /// This is `ENOSYS`, as from a kernel that lacks the call. Libraries then use an older one.
    NoSuchCall = 38,
    /// This is `EOPNOTSUPP`, as from a file system that lacks the feature.
    NotSupported = 95,
}

/// When a call is refused. Arguments are counted from 0, and only the bits in `mask` matter.
pub enum Condition {
    Always,
    IsOneOf {
        argument: u32,
        mask: u32,
        values: &'static [u32],
    },
    IsNoneOf {
        argument: u32,
        mask: u32,
        values: &'static [u32],
    },
    /// The first argument is not the id of the program's first process.
    IsForAnotherProcess,
}

/// This is `struct sock_filter`. A jump counts the instructions that it skips.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Instruction {
    code: u16,
    skip_if_true: u8,
    skip_if_false: u8,
    value: u32,
}

const LOAD: u16 = 0x20;
const AND: u16 = 0x54;
const JUMP_IF_EQUAL: u16 = 0x15;
const JUMP_IF_ABOVE: u16 = 0x25;
const RETURN: u16 = 0x06;

/// These are offsets into `struct seccomp_data`. Each argument takes 8 bytes, the low half first.
const NUMBER: u32 = 0;
const ARCHITECTURE: u32 = 4;
const ARGUMENTS: u32 = 16;

const ALLOW: u32 = 0x7fff_0000;
const REPLY_WITH: u32 = 0x0005_0000;

/// This stands for the program's id until it has one. No id, and no other value here, is so large.
const OWN_ID: u32 = 0x7fff_ffff;

#[derive(Clone)]
pub struct Filter(Vec<Instruction>);

impl Filter {
    pub fn of(mut refusals: Vec<Refusal>) -> Filter {
        // The calls of Linux 6.1 were weighed for `refusals.rs`, and they have a gap in their
        // numbers. Any other call may be a new way out, and 32-bit programs have other numbers.
        let mut program = vec![
            step(LOAD, ARCHITECTURE),
            jump(JUMP_IF_EQUAL, PROCESSOR, 0, 4),
            step(LOAD, NUMBER),
            jump(JUMP_IF_ABOVE, LAST_BEFORE_GAP.number(), 0, 3),
            jump(JUMP_IF_ABOVE, PIDFD_SEND_SIGNAL.number() - 1, 0, 1),
            jump(JUMP_IF_ABOVE, SET_MEMPOLICY_HOME_NODE.number(), 0, 1),
            reply_with(Reply::NoSuchCall),
        ];
        refusals.retain(|refusal| refusal.call != Call(None));
        refusals.sort_by_key(|refusal| refusal.call);
        let by_call: Vec<_> = refusals.chunk_by(|left, right| left.call == right.call).collect();
        program.extend(search_among(&by_call));
        Filter(program)
    }

    /// Gives the instructions for the program with this id. It allocates nothing.
    pub fn for_process(&mut self, id: u32) -> &[Instruction] {
        for instruction in &mut self.0 {
            if instruction.value == OWN_ID {
                instruction.value = id;
            }
        }
        &self.0
    }
}

/// Gives instructions that find the refusals of a call by halving. At each start the kernel runs the
/// filter for every call, to learn which always pass, so a plain list would double the cost of one.
fn search_among(by_call: &[&[Refusal]]) -> Vec<Instruction> {
    let (lower, higher) = by_call.split_at(by_call.len() / 2);
    let middle = higher[0][0].call.number();
    if lower.is_empty() {
        let tests: Vec<_> = higher[0].iter().flat_map(test_of).collect();
        let skip_tests = jump(JUMP_IF_EQUAL, middle, 0, tests.len());
        return [vec![skip_tests], tests, vec![step(RETURN, ALLOW)]].concat();
    }
    let lower = search_among(lower);
    let skip_lower = jump(JUMP_IF_ABOVE, middle - 1, lower.len(), 0);
    [vec![skip_lower], lower, search_among(higher)].concat()
}

/// Gives instructions that refuse the call, or else go on.
fn test_of(refusal: &Refusal) -> Vec<Instruction> {
    let condition = &refusal.condition;
    let refuse = reply_with(refusal.reply);
    let (argument, mask, values) = match *condition {
        Condition::Always => return vec![refuse],
        Condition::IsOneOf { argument, mask, values }
        | Condition::IsNoneOf { argument, mask, values } => (argument, mask, values),
        Condition::IsForAnotherProcess => (0, u32::MAX, &[OWN_ID][..]),
    };
    let mut test = vec![step(LOAD, ARGUMENTS + 8 * argument), step(AND, mask)];
    for (index, &value) in values.iter().enumerate() {
        let later_values = values.len() - index - 1;
        test.push(match condition {
            Condition::IsOneOf { .. } if later_values == 0 => jump(JUMP_IF_EQUAL, value, 0, 1),
            Condition::IsOneOf { .. } => jump(JUMP_IF_EQUAL, value, later_values, 0),
            _ => jump(JUMP_IF_EQUAL, value, later_values + 1, 0),
        });
    }
    test.push(refuse);
    test
}

fn reply_with(reply: Reply) -> Instruction {
    step(RETURN, REPLY_WITH | reply as u32)
}

fn step(code: u16, value: u32) -> Instruction {
    Instruction { code, skip_if_true: 0, skip_if_false: 0, value }
}

fn jump(code: u16, value: u32, if_true: usize, if_false: usize) -> Instruction {
    let short = |skip| u8::try_from(skip).expect("half of the filter fits in one jump");
    Instruction { code, skip_if_true: short(if_true), skip_if_false: short(if_false), value }
}
