//! A transform as one or two complex FFTs in a scratch buffer, with sparse maps before, between and after them.

use std::ops::Range;

use super::sparse_map::SparseMap;
use super::{ColumnTransform, TileConfig};

pub(super) struct FftChain {
    pub config: TileConfig,
    /// The rows of the scratch buffer. Each holds one complex point of every line.
    pub row_count: usize,
    /// The zero padding: the rows that `input_map` does not write.
    pub zero_rows: Range<usize>,
    pub input_map: SparseMap,
    pub inner_fft: Box<dyn ColumnTransform>,
    /// If not empty, `inner_fft` runs a second time after these maps.
    pub spectrum_maps: Vec<SparseMap>,
    pub output_map: SparseMap,
}

impl ColumnTransform for FftChain {
    fn scratch_bytes(&self) -> usize {
        self.row_count * self.config.get_row_pitch() + self.inner_fft.scratch_bytes()
    }

    unsafe fn run(&self, line_count: usize, input: *mut u8, output: *mut u8, scratch: *mut u8) {
        let pitch = self.config.get_row_pitch();
        let padded_count = line_count.next_multiple_of(self.config.target.group_line_count());
        let (rows, scratch) = (scratch, scratch.wrapping_add(self.row_count * pitch));
        // SAFETY: the maps index only points of `input`, `output` and `rows`. All of `input` is read before
        // `output` is written.
        unsafe {
            rows.add(self.zero_rows.start * pitch).write_bytes(0, self.zero_rows.len() * pitch);
            self.input_map.run(line_count, input, rows);
            self.inner_fft.run(padded_count, rows, rows, scratch);
            if !self.spectrum_maps.is_empty() {
                self.spectrum_maps.iter().for_each(|map| map.run(line_count, rows, rows));
                self.inner_fft.run(padded_count, rows, rows, scratch);
            }
            self.output_map.run(line_count, rows, output);
        }
    }
}
