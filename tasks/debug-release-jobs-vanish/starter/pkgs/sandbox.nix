{ mkPackage, libcap }:

mkPackage {
  pname = "sandbox";
  version = "0.10.0";
  buildInputs = [ libcap ];
}
