# CPack runs this on the installed files before it packs them. It does what Debian asks beyond other systems.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

set(changelog ${share}/doc/feelbench/changelog)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "\
feelbench (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the source tree, whose commits are the list of changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")

file(GLOB man_pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip --best --no-name ${man_pages} ${changelog} COMMAND_ERROR_IS_FATAL ANY)

# Whatever the umask of whoever builds it.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
