pub mod volume;
pub mod fee;

pub fn version() -> &'static str {
    env!("BUILD_VERSION")
}

pub fn help() -> &'static str {
    include_str!("../README.md")
}
