pub mod depth;
pub mod load;
