pub mod volume;
pub mod distance;

pub fn help() -> &'static str {
    include_str!("../README.md")
}
