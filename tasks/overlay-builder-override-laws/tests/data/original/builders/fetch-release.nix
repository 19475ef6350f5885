{ runCommand }:

{
  pname,
  version,
  hash,
}:

runCommand "${pname}-${version}-source" {
  url = "https://releases.example.org/${pname}/${version}.tar.gz";
  outputHashMode = "recursive";
  outputHash = hash;
} "mkdir $out && curl $url | tar -xz -C $out"
