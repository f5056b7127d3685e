//! The colours of every figure. A figure brings its own paper, so it reads on any page.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Color(pub [u8; 3]);

impl Color {
    pub const PAPER: Color = Color::hex(0xFF_FF_FF);
    pub const PANEL: Color = Color::hex(0xF3_F5_F9);
    pub const BORDER: Color = Color::hex(0xD9_DE_E7);
    /// Pegs and the lines of a tree.
    pub const FRAME: Color = Color::hex(0xA9_B1_BF);
    pub const TEXT: Color = Color::hex(0x1B_21_30);
    pub const FAINT: Color = Color::hex(0x5D_66_78);
    pub const FROM: Color = Color::hex(0x06_78_85);
    pub const VIA: Color = Color::hex(0xA3_5F_00);
    pub const TO: Color = Color::hex(0xBE_1F_86);
    pub const STAR: Color = Color::hex(0x36_46_B5);
    /// The one copy of the stage before that a stage points out.
    pub const COPY: Color = Color::hex(0xF2_A2_1B);

    /// A disk's colour and that of its number. Larger disks are darker, which survives a
    /// monochrome printer, and all are blue, which leaves the other hues to the pegs' roles.
    pub fn of_disk(disk: usize, disks: usize) -> (Color, Color) {
        const LIGHT: [u32; 3] = [0x9A_D2_FA, 0x7B_BB_F8, 0x5C_A0_F2];
        const DARK: [u32; 5] = [0x2F_6F_DE, 0x2F_5B_D0, 0x36_46_B5, 0x33_36_96, 0x2A_28_78];
        let shade = (disk - 1) * (LIGHT.len() + DARK.len() - 1) / disks.saturating_sub(1).max(2);
        match shade.checked_sub(LIGHT.len()) {
            None => (Color::hex(LIGHT[shade]), Color::TEXT),
            Some(shade) => (Color::hex(DARK[shade]), Color::PAPER),
        }
    }

    /// This colour with `share` of `other` laid over it.
    pub fn mixed(self, other: Color, share: f64) -> Color {
        Color(std::array::from_fn(|channel| {
            let (under, over) = (f64::from(self.0[channel]), f64::from(other.0[channel]));
            (under + (over - under) * share).round() as u8
        }))
    }

    const fn hex(rgb: u32) -> Color {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Color([red, green, blue])
    }
}

impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
