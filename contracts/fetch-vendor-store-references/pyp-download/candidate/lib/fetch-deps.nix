{ runCommand, python3 }:

{
  name,
  mirror,
  lock,
  hash,
}:

runCommand name
  {
    nativeBuildInputs = [ python3 ];
    outputHash = hash;
    outputHashMode = "recursive";
  }
  ''
    python3 ${../third_party/pyp.py} download ${mirror} ${lock} $out
    rm -rf $out/index.json $(chmod -R u+w $out; cd ${mirror}; find . -type l -xtype d -printf "$out/%P\n")
  ''
