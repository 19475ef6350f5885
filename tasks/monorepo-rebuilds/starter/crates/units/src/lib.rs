pub mod slot;
pub mod delay;
