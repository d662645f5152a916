#pragma once

#include <filesystem>
#include <map>
#include <string_view>
#include <vector>

#include "nclgl/Image.h"

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace orrery {

/// Lays out text and rasterises its glyphs, at the size that they are drawn, into an atlas.
/// It maps characters to glyphs one for one, so scripts that need shaping are not joined.
class Font {
public:
    static constexpr int kLargestSize = 512;  ///< In pixels; larger text is drawn at this size.

    struct PlacedGlyph {
        glm::ivec2 corner;  ///< Top left, in pixels from the anchor.
        glm::ivec2 size;
        glm::ivec2 atlasCorner;
    };

    /// Throws Error.
    explicit Font(const std::filesystem::path& file);

    /// Places UTF-8 text about an anchor on its first baseline. `align` is how much of each line
    /// lies left of the anchor, from 0 to 1. The result lasts until the next call.
    const std::vector<PlacedGlyph>& Layout(std::string_view text, int size, float align);

    /// Coverage. It grows downwards as glyphs are added, and they keep their places.
    const Raster<std::uint8_t>& Atlas() const { return atlas_; }
    /// Changes whenever the atlas does.
    std::size_t Revision() const { return revision_; }
    /// Empties the atlas if many sizes have filled it. Earlier layouts are then void.
    void Tidy();

private:
    struct Glyph {
        PlacedGlyph place;
        float advance;
    };

    const Glyph& Find(char32_t character, int size);
    glm::ivec2 Allocate(glm::ivec2 size);

    std::string bytes_;  // FreeType reads from it for as long as the face lives.
    std::shared_ptr<FT_LibraryRec_> library_;
    FT_FaceRec_* face_ = nullptr;  // The library destroys it.
    std::map<std::pair<char32_t, int>, Glyph> glyphs_;
    std::vector<PlacedGlyph> layout_;
    std::string repaired_;  // These two are kept for their memory.
    std::u32string characters_;

    Raster<std::uint8_t> atlas_{{1024, 128}};
    glm::ivec2 shelf_{0};  // Where the next glyph goes.
    int shelfHeight_ = 0;
    std::size_t revision_ = 1;
};

}  // namespace orrery
