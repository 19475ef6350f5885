fn main() {
    bench(506);
}
