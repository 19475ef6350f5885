pub mod depth;
pub mod volume;

pub use units::*;
