#!/bin/sh
# Runs the installed Maven if it is 3.8 or newer, and otherwise the release named in maven-wrapper.properties.
set -eu
project=$(cd "$(dirname "$0")" && pwd)

property() { sed -n "s/^$1=//p" "$project/.mvn/wrapper/maven-wrapper.properties" | tr -d '\r'; }

if command -v mvn >/dev/null 2>&1 &&
  mvn -B --version 2>/dev/null | grep -Eq 'Apache Maven (3\.([89]|[1-9][0-9])|[4-9])\.'; then
  exec mvn "$@"
fi

url=${MVNW_DISTRIBUTION_URL:-$(property distributionUrl)}
release=$(basename "$url" -bin.zip)
cache=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper/dists

if [ ! -d "$cache/$release" ]; then
  mkdir -p "$cache"
  scratch=$(mktemp -d "$cache/download.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  echo "Downloading $url" >&2
  if command -v curl >/dev/null 2>&1; then
    curl -fsSL -o "$scratch/maven.zip" "$url"
  else
    wget -q -O "$scratch/maven.zip" "$url"
  fi
  sum=$( (sha256sum || shasum -a 256) <"$scratch/maven.zip" 2>/dev/null | cut -d ' ' -f 1)
  if [ "$sum" != "$(property distributionSha256Sum)" ]; then
    echo "The download does not match distributionSha256Sum in maven-wrapper.properties." >&2
    exit 1
  fi
  (cd "$scratch" && "${JAVA_HOME:+$JAVA_HOME/bin/}jar" xf maven.zip)
  mv "$scratch/$release" "$cache/$release"
  rm -rf "$scratch"
fi
exec sh "$cache/$release/bin/mvn" "$@"
