#!/bin/sh
# Checks the Debian package with lintian, and in a new minimal Debian of this machine's release:
# it installs without the recommended libraries and names each when it is needed, works with them,
# leaves its service off, and purges without a trace. Needs root and debootstrap.
# Usage: check-package.sh DEB
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)
lintian --allow-root --fail-on error "$1"

work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
chmod 755 "$work"
root=$work/root
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016 # apt fills it in
mirror=$(apt-get indextargets --format '$(REPO_URI)' "Codename: $release" | head -n 1)
debootstrap --variant=minbase "$release" "$root" "$mirror" >"$work/log" || {
    cat "$work/log"
    exit 1
}
cp "$1" "$root/tmp/cellcade.deb"
cp "$top/build-aux/check-commands.sh" "$root/tmp/"

inside() {
    chroot "$root" env LC_ALL=C DEBIAN_FRONTEND=noninteractive PATH=/usr/sbin:/usr/bin:/sbin:/bin "$@"
}

quietly() {
    "$@" >"$work/log" 2>&1 || {
        cat "$work/log"
        exit 1
    }
}

refuse_files() {
    found=$(find "$root" -path "$root/tmp" -prune -o -path "$root$2" -print)
    [ -z "$found" ] || {
        echo "$1: $found" >&2
        exit 1
    }
}

quietly inside dpkg --install /tmp/cellcade.deb
inside sh /tmp/check-commands.sh libpng16-16 libjpeg62-turbo libgif7 libwebp7 librsvg2-2 libtiff6 \
    libssh-4
refuse_files "the service is enabled" '/etc/systemd/*cellcade*'
quietly inside dpkg --purge cellcade

quietly inside apt-get update
quietly inside apt-get install --yes /tmp/cellcade.deb
inside sh /tmp/check-commands.sh
quietly inside cellcade maze --generate 9x9 --output /tmp/maze.png
quietly inside cellcade maze /tmp/maze.png
quietly inside cellcade hoop --output /tmp/hoop.png
inside timeout 2 cellcade serve --listen 127.0.0.1:0 --state-dir /tmp/arcade 2>&1 | grep -q SHA256
quietly inside dpkg --purge cellcade
refuse_files "purging left" '*cellcade*'
echo "The package passes lintian, installs with and without its libraries, runs and purges."
