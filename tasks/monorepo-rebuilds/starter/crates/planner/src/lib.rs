pub mod volume;
pub mod margin;
