//! The table of dtypes, from which all per-dtype code in memtax is generated.

pub(crate) struct DTypeRow {
    pub name: &'static str,
    pub numpy: &'static str,
    pub class: &'static str,
    pub path: &'static str,
    pub one: &'static str,
}

macro_rules! define_dtypes {
    ($($name:ident $numpy:ident $class:ident $path:ty = $one:expr;)*) => {
        pub(crate) const DTYPES: &[DTypeRow] = &[$(DTypeRow {
            name: stringify!($name),
            numpy: stringify!($numpy),
            class: stringify!($class),
            path: stringify!($path),
            one: stringify!($one),
        }),*];
    };
}

// memtax's name, NumPy's name, class, Rust type and its value of one. Append new rows: a row's
// index is its dtype code in channel messages.
define_dtypes! {
    u8   uint8      integer u8 = 1u8;
    u16  uint16     integer u16 = 1u16;
    u32  uint32     integer u32 = 1u32;
    u64  uint64     integer u64 = 1u64;
    i8   int8       integer i8 = 1i8;
    i16  int16      integer i16 = 1i16;
    i32  int32      integer i32 = 1i32;
    i64  int64      integer i64 = 1i64;
    f16  float16    float   ::memtax::half::f16 = ::memtax::half::f16::ONE;
    bf16 bfloat16   float   ::memtax::half::bf16 = ::memtax::half::bf16::ONE;
    f32  float32    float   f32 = 1f32;
    f64  float64    float   f64 = 1f64;
    c64  complex64  complex ::memtax::num_complex::Complex32 = ::memtax::num_complex::Complex32::ONE;
    c128 complex128 complex ::memtax::num_complex::Complex64 = ::memtax::num_complex::Complex64::ONE;
}
