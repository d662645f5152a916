#include "nclgl/assets/GltfAccessor.h"

#include <algorithm>
#include <cstring>
#include <limits>

#include <tiny_gltf.h>

#include "nclgl/assets/Model.h"

namespace orrery::gltf {
namespace {

template <class T>
double Load(const unsigned char* bytes, bool normalised) {
    T value;
    std::memcpy(&value, bytes, sizeof(T));
    if (!normalised || std::is_floating_point_v<T>) return value;
    return std::max(value / static_cast<double>(std::numeric_limits<T>::max()), -1.0);
}

struct Format {
    int componentType;
    int components = 1;
    bool normalised = false;
};

/// A run of elements in a buffer view, checked to lie inside it.
class Run {
public:
    Run(const tinygltf::Model& file, int viewIndex, std::size_t offset, std::size_t count,
        Format format)
        : format_(format) {
        switch (format.componentType) {
            case TINYGLTF_COMPONENT_TYPE_BYTE: Choose<std::int8_t>(); break;
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: Choose<std::uint8_t>(); break;
            case TINYGLTF_COMPONENT_TYPE_SHORT: Choose<std::int16_t>(); break;
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: Choose<std::uint16_t>(); break;
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: Choose<std::uint32_t>(); break;
            case TINYGLTF_COMPONENT_TYPE_FLOAT: Choose<float>(); break;
            default: throw Error("{} is not a component type", format.componentType);
        }
        const tinygltf::BufferView& view = Element(file.bufferViews, viewIndex, "buffer view");
        const std::vector<unsigned char>& buffer =
            Element(file.buffers, view.buffer, "buffer").data;
        if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset) {
            throw Error("buffer view {} runs past the end of its buffer", viewIndex);
        }
        const std::size_t size = componentSize_ * static_cast<std::size_t>(format.components);
        stride_ = view.byteStride != 0 ? view.byteStride : size;
        const std::size_t length = count == 0 ? 0 : (count - 1) * stride_ + size;
        if (offset > view.byteLength || length > view.byteLength - offset) {
            throw Error("{} elements run past the end of buffer view {}", count, viewIndex);
        }
        first_ = buffer.data() + view.byteOffset + offset;
    }

    glm::dvec4 operator[](std::size_t index) const {
        glm::dvec4 element(0.0, 0.0, 0.0, 1.0);
        const unsigned char* bytes = first_ + index * stride_;
        for (int i = 0; i < format_.components; ++i, bytes += componentSize_) {
            element[i] = load_(bytes, format_.normalised);
        }
        return element;
    }

private:
    template <class T>
    void Choose() {
        load_ = Load<T>;
        componentSize_ = sizeof(T);
    }

    Format format_;
    double (*load_)(const unsigned char*, bool) = nullptr;
    std::size_t componentSize_ = 0;
    std::size_t stride_ = 0;
    const unsigned char* first_ = nullptr;
};

template <class T, class Convert>
std::vector<T> Read(const tinygltf::Model& file, int index, int fewestComponents, Convert convert) {
    const tinygltf::Accessor& accessor = Element(file.accessors, index, "accessor");
    const int components = tinygltf::GetNumComponentsInType(static_cast<unsigned>(accessor.type));
    if (components < fewestComponents || components > 4) {
        throw Error("accessor {} has {} components where {} are needed", index, components,
                    fewestComponents);
    }
    if (accessor.count > Model::kMostVertices) {
        throw Error("accessor {} has {} elements, past the limit of {}", index, accessor.count,
                    Model::kMostVertices);
    }
    const Format format{accessor.componentType, components, accessor.normalized};

    std::vector<T> elements;
    if (accessor.bufferView >= 0) {
        const Run run(file, accessor.bufferView, accessor.byteOffset, accessor.count, format);
        elements.reserve(accessor.count);
        for (std::size_t i = 0; i < accessor.count; ++i) elements.push_back(convert(run[i]));
    } else {
        elements.resize(accessor.count, T(0));
    }

    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        const auto size = [](int value) {
            return static_cast<std::size_t>(static_cast<unsigned>(value));
        };
        const Run places(file, sparse.indices.bufferView, size(sparse.indices.byteOffset),
                         size(sparse.count), {sparse.indices.componentType});
        const Run values(file, sparse.values.bufferView, size(sparse.values.byteOffset),
                         size(sparse.count), format);
        for (std::size_t i = 0; i < size(sparse.count); ++i) {
            const double place = places[i].x;
            if (!(place >= 0.0 && place < static_cast<double>(elements.size()))) {
                throw Error("sparse accessor {} sets element {} of {}", index, place,
                            elements.size());
            }
            elements[static_cast<std::size_t>(place)] = convert(values[i]);
        }
    }
    return elements;
}

}  // namespace

std::vector<glm::vec4> ReadVectors(const tinygltf::Model& file, int accessor,
                                   int fewestComponents) {
    return Read<glm::vec4>(file, accessor, fewestComponents,
                           [](glm::dvec4 element) { return glm::vec4(element); });
}

std::vector<std::uint32_t> ReadIndices(const tinygltf::Model& file, int accessor) {
    return Read<std::uint32_t>(file, accessor, 1, [accessor](glm::dvec4 element) {
        if (!(element.x >= 0.0 && element.x <= std::numeric_limits<std::uint32_t>::max())) {
            throw Error("accessor {} has {} as an index", accessor, element.x);
        }
        return static_cast<std::uint32_t>(element.x);
    });
}

}  // namespace orrery::gltf
