//! Numbers the 100 forms that an opcode can take, counting its modes.

pub const POSITION: usize = 0;
pub const IMMEDIATE: usize = 1;

/// Each operation, with how many operands it reads, and then how many it writes.
const OPERATIONS: [(usize, usize, usize); 10] = [
    (1, 2, 1),
    (2, 2, 1),
    (3, 0, 1),
    (4, 1, 0),
    (5, 2, 0),
    (6, 2, 0),
    (7, 2, 1),
    (8, 2, 1),
    (9, 1, 0),
    (99, 0, 0),
];

/// The operation and the three modes of each form.
pub struct Forms {
    pub list: [(usize, [usize; 3]); 100],
    /// Where each opcode is in the list. A bad one is past its end.
    of_opcode: [u8; 22_300],
}

pub const FORMS: Forms = {
    let mut forms = Forms { list: [(0, [0; 3]); _], of_opcode: [u8::MAX; _] };
    let (mut count, mut index) = (0, 0);
    while index < OPERATIONS.len() * 27 {
        let ((operation, reads, writes), digits) = (OPERATIONS[index / 27], index % 27);
        let modes = [digits % 3, digits / 3 % 3, digits / 9];
        let opcode = operation + 100 * modes[0] + 1000 * modes[1] + 10_000 * modes[2];
        let used = opcode % 10_usize.pow((2 + reads + writes) as u32);
        if used != opcode {
            // The mode of an operand that is not there makes no difference.
            forms.of_opcode[opcode] = forms.of_opcode[used];
        } else if writes == 0 || modes[reads] != IMMEDIATE {
            (forms.list[count], forms.of_opcode[opcode]) = ((operation, modes), count as u8);
            count += 1;
        }
        index += 1;
    }
    forms
};

pub static FORM_OF_OPCODE: [u8; 22_300] = FORMS.of_opcode;
