#include "file_parts.hpp"

#include "flat_input.hpp"

#include <detent/player.hpp>

#include <algorithm>

namespace detent::files {
namespace {

constexpr std::size_t max_file_name_size = 256;

bool is_plain_name(const std::string& name) { return printable(name, max_file_name_size) == name; }

bool has_plain_names(const Schema& schema) {
    return is_plain_name(schema.name) && is_plain_name(schema.type) &&
           std::ranges::all_of(schema.children, has_plain_names);
}

Status check_description(const GameDescription& game) {
    if (game.max_players < 1 || game.max_players > max_seats) return Error{"the number of seats is not from 1 to 256"};
    if (game.ticks_per_second < 1 || game.ticks_per_second > 1000) return Error{"the tick rate is not from 1 to 1,000"};
    if (!is_plain_name(game.name)) return Error{"the game's name is not printable"};
    for (const Schema* schema : {&game.setup, &game.input, &game.state}) {
        if (!is_well_formed(*schema) || !has_plain_names(*schema)) return Error{"a schema is malformed"};
    }
    if (!flat_input_size(game.input)) return Error{"the input is larger than any game's may be"};
    return {};
}

}  // namespace

std::vector<FileChunk> header_chunks(const FileHeader& header) {
    return {{.tag = ChunkTag::header, .bytes = save(std::pair(header.game, header.build))},
            {.tag = ChunkTag::setup, .bytes = header.setup}};
}

Result<ChunkPlace> require_chunk(ContainerReader& file, ChunkTag tag) {
    const Result<std::optional<ChunkPlace>> chunk = file.next();
    if (!chunk) return chunk.error();
    if (!*chunk) return Error{"the file is truncated inside its header"};
    if ((*chunk)->tag != tag) return (*chunk)->corrupt("a chunk is out of order");
    return **chunk;
}

Result<FileHeader> read_header(ContainerReader& file, FileKind kind) {
    if (file.kind() != kind) {
        return Error{"this is a " + std::string(describe(file.kind())) + ", not a " + std::string(describe(kind))};
    }
    const Result<ChunkPlace> first = require_chunk(file, ChunkTag::header);
    if (!first) return first.error();
    std::pair<GameDescription, Build> fields;
    if (const Status read = read_record(file, *first, fields); !read) return read.error();
    if (const Status valid = check_description(fields.first); !valid) return first->corrupt(valid.error().message);

    FileHeader header{std::move(fields.first), std::move(fields.second), {}};
    const Result<ChunkPlace> second = require_chunk(file, ChunkTag::setup);
    if (!second) return second.error();
    if (const Status read = file.read(*second, max_chunk_size, header.setup); !read) return read.error();
    if (const Result<Value> setup = Value::view(header.game.setup, header.setup); !setup) {
        return second->corrupt("in the setup, " + setup.error().message);
    }
    return header;
}

Status read_state(ContainerReader& file, const ChunkPlace& chunk, const FileHeader& header,
                  std::vector<std::byte>& state) {
    if (Status read = file.read(chunk, max_chunk_size, state); !read) return read;
    if (const Result<Value> value = Value::view(header.game.state, state); !value) {
        return chunk.corrupt("in a state, " + value.error().message);
    }
    return {};
}

Result<std::vector<std::byte>> write_whole(FileKind kind, const FileHeader& header, std::span<const FileChunk> body) {
    const std::vector<FileChunk> head = header_chunks(header);
    const FileChunk end;
    ContainerWriter writer(kind);
    std::vector<std::byte> bytes;
    for (const std::span<const FileChunk> part : {std::span(head), body, std::span(&end, 1)}) {
        for (const FileChunk& chunk : part) {
            if (const Status appended = writer.append(chunk, bytes); !appended) return appended.error();
        }
    }
    return bytes;
}

}  // namespace detent::files
