//! Element types, at compile time and at run time.

use std::fmt;
use std::str::FromStr;

use crate::for_each_dtype;

mod sealed {
    pub trait Sealed {}
}

/// A numeric type that a tensor can hold.
pub trait Element: bytemuck::Pod + PartialEq + fmt::Debug + Send + Sync + sealed::Sealed {
    /// The run-time tag of this type.
    const DTYPE: DType;
    /// The number one.
    const ONE: Self;
}

for_each_dtype! {
    /// An [`Element`] type at run time. It parses from memtax's and NumPy's names, ignoring case.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum DType {
        #(#[doc = #numpy] #Variant,)*
    }

    impl DType {
        /// Every dtype.
        pub const ALL: &[Self] = &[#(Self::#Variant,)*];

        /// Returns the name in ids and on the command line, such as `c64`.
        pub const fn name(self) -> &'static str {
            match self { #(Self::#Variant => #name,)* }
        }

        /// Returns NumPy's name, such as `complex64`.
        pub const fn numpy_name(self) -> &'static str {
            match self { #(Self::#Variant => #numpy,)* }
        }

        /// Returns the size of one element in bytes.
        pub const fn size(self) -> usize {
            match self { #(Self::#Variant => size_of::<#T>(),)* }
        }
    }

    #(
        impl sealed::Sealed for #T {}

        impl Element for #T {
            const DTYPE: DType = DType::#Variant;
            const ONE: Self = #one;
        }

        // Fills repeat a 16-byte pattern.
        const _: () = assert!(16usize.is_multiple_of(size_of::<#T>()));
    )*
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The error from parsing a string that is not the name of a [`DType`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown dtype {0:?}: use one of {names}, or NumPy's name for it", names = format_dtype_names())]
pub struct UnknownDType(String);

fn format_dtype_names() -> String {
    DType::ALL.iter().map(|dtype| dtype.name()).collect::<Vec<_>>().join(", ")
}

impl FromStr for DType {
    type Err = UnknownDType;

    fn from_str(text: &str) -> Result<Self, UnknownDType> {
        let name = text.trim().to_ascii_lowercase();
        let dtype =
            Self::ALL.iter().find(|dtype| [dtype.name(), dtype.numpy_name()].contains(&&*name));
        dtype.copied().ok_or_else(|| UnknownDType(text.into()))
    }
}
