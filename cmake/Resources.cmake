# Programs look for their resources in ../share/orrery. In a build tree that folder holds links to
# the checkout, so an edited shader needs no rebuild.
find_file(ORRERY_FONT Inter-Medium.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter inter
          DOC "The HUD's font: any file that FreeType reads" REQUIRED)
find_file(ORRERY_CODE_FONT DejaVuSansMono.ttf PATHS /usr/share/fonts
          PATH_SUFFIXES truetype/dejavu TTF DOC "The inspector's font for source" REQUIRED)

set(share ${PROJECT_BINARY_DIR}/share/orrery)
file(MAKE_DIRECTORY ${share}/fonts)
file(CREATE_LINK ${ORRERY_FONT} ${share}/fonts/hud.otf SYMBOLIC)
file(CREATE_LINK ${ORRERY_CODE_FONT} ${share}/fonts/code.ttf SYMBOLIC)
foreach(folder films meshes pages shaders textures tracks)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${share}/${folder} SYMBOLIC)
endforeach()
