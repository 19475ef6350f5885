fn main() {
    bench(234);
}
