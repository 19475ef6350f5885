fn main() {
    bench(844);
}
