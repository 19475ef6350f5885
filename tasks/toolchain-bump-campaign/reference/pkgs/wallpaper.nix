{ mkPackage }:
mkPackage {
  pname = "wallpaper";
  version = "3.0";

  installPhase = ''
    for size in sizes/*[0-9]x*[0-9]; do install -Dm644 {,$out/share/$pname/}$size; done
    biggest=$(ls sizes/* | tail -n 1)
    ln -s $biggest $out/share/wallpaper/default
  '';
}
