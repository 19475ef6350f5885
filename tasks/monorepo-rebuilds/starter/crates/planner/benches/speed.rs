fn main() {
    bench(878);
}
