#include "noise.hpp"

#include "sodium_bytes.hpp"

#include <sodium.h>

#include <algorithm>

namespace detent::net {
namespace {

constexpr std::string_view protocol_name = "Noise_NKpsk0_25519_ChaChaPoly_SHA256";
static_assert(tag_size == crypto_aead_chacha20poly1305_ietf_ABYTES);

using Nonce = std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

Nonce nonce_bytes(std::uint64_t nonce) {
    Nonce bytes{};
    for (std::size_t i = 0; i < 8; ++i) bytes[4 + i] = static_cast<unsigned char>(nonce >> (8 * i));
    return bytes;
}

Key hmac(const Key& key, std::span<const std::byte> first, std::span<const std::byte> second = {}) {
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, raw_const(key), key.size());
    crypto_auth_hmacsha256_update(&state, raw_const(first), first.size());
    crypto_auth_hmacsha256_update(&state, raw_const(second), second.size());
    Key mac{};
    crypto_auth_hmacsha256_final(&state, raw(mac));
    return mac;
}

template <std::size_t Count>
std::array<Key, Count> hkdf(const Key& chaining_key, std::span<const std::byte> material) {
    const Key key = hmac(chaining_key, material);
    std::array<Key, Count> outputs{};
    std::span<const std::byte> previous;
    for (std::size_t i = 0; i < Count; ++i) {
        outputs[i] = hmac(key, previous, std::array{static_cast<std::byte>(i + 1)});
        previous = outputs[i];
    }
    return outputs;
}

}  // namespace

Key public_key(const Key& private_key) {
    start_sodium();
    Key key{};
    crypto_scalarmult_base(raw(key), raw_const(private_key));
    return key;
}

void seal(const Key& key, std::uint64_t nonce, std::span<const std::byte> associated, std::span<const std::byte> plain,
          std::span<std::byte> sealed) {
    DETENT_ASSERT(sealed.size() == plain.size() + tag_size, "no room for the tag");
    crypto_aead_chacha20poly1305_ietf_encrypt(raw(sealed), nullptr, raw_const(plain), plain.size(),
                                              raw_const(associated), associated.size(), nullptr,
                                              nonce_bytes(nonce).data(), raw_const(key));
}

bool unseal(const Key& key, std::uint64_t nonce, std::span<const std::byte> associated,
            std::span<const std::byte> sealed, std::vector<std::byte>& plain) {
    if (sealed.size() < tag_size) return false;
    plain.resize(sealed.size() - tag_size);
    return crypto_aead_chacha20poly1305_ietf_decrypt(raw(plain), nullptr, nullptr, raw_const(sealed), sealed.size(),
                                                     raw_const(associated), associated.size(),
                                                     nonce_bytes(nonce).data(), raw_const(key)) == 0;
}

Handshake::Handshake(bool is_client, std::span<const std::byte> prologue, const Key& server_key, const Key& secret,
                     const Key& ephemeral)
    : is_client_(is_client), ephemeral_(ephemeral), their_key_(server_key) {
    start_sodium();
    // A name longer than a hash is hashed; a shorter one would be padded.
    static_assert(protocol_name.size() > sizeof(Key));
    crypto_hash_sha256(raw(hash_), raw_const(bytes_of(protocol_name)), protocol_name.size());
    chaining_key_ = hash_;
    mix_hash(prologue);
    mix_hash(server_key);

    const auto [chaining_key, hashed, key] = hkdf<3>(chaining_key_, secret);
    chaining_key_ = chaining_key;
    mix_hash(hashed);
    key_ = key;
}

Handshake Handshake::client(std::span<const std::byte> prologue, const Key& server_key, const Key& secret,
                            const Key& ephemeral) {
    return {true, prologue, server_key, secret, ephemeral};
}

Handshake Handshake::server(std::span<const std::byte> prologue, const Key& private_key, const Key& secret,
                            const Key& ephemeral) {
    Handshake handshake(false, prologue, public_key(private_key), secret, ephemeral);
    handshake.static_private_ = private_key;
    return handshake;
}

Handshake::~Handshake() {
    for (Key* key : {&ephemeral_, &static_private_, &chaining_key_, &key_}) sodium_memzero(key->data(), key->size());
}

std::optional<Handshake::Bytes> Handshake::write(std::span<const std::byte> payload) {
    const Key ephemeral_public = public_key(ephemeral_);
    mix_ephemeral(ephemeral_public);
    if (!mix_agreement(ephemeral_, their_key_)) return std::nullopt;

    Bytes message(sizeof(Key) + payload.size() + tag_size);
    std::ranges::copy(ephemeral_public, message.begin());
    const std::span<std::byte> sealed = std::span(message).subspan(sizeof(Key));
    seal(key_, 0, hash_, payload, sealed);
    mix_hash(sealed);
    return message;
}

std::optional<Handshake::Bytes> Handshake::read(std::span<const std::byte> message) {
    if (message.size() < sizeof(Key)) return std::nullopt;
    std::ranges::copy(message.first(sizeof(Key)), their_key_.begin());
    mix_ephemeral(their_key_);
    if (!mix_agreement(is_client_ ? ephemeral_ : static_private_, their_key_)) return std::nullopt;

    const std::span<const std::byte> sealed = message.subspan(sizeof(Key));
    Bytes payload;
    if (!unseal(key_, 0, hash_, sealed, payload)) return std::nullopt;
    mix_hash(sealed);
    return payload;
}

SessionKeys Handshake::split() const {
    const auto [to_server, to_client] = hkdf<2>(chaining_key_, {});
    return is_client_ ? SessionKeys{to_server, to_client} : SessionKeys{to_client, to_server};
}

void Handshake::mix_hash(std::span<const std::byte> data) {
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, raw_const(hash_), hash_.size());
    crypto_hash_sha256_update(&state, raw_const(data), data.size());
    crypto_hash_sha256_final(&state, raw(hash_));
}

void Handshake::mix_key(std::span<const std::byte> material) {
    const auto [chaining_key, key] = hkdf<2>(chaining_key_, material);
    chaining_key_ = chaining_key;
    key_ = key;
}

// With a pre-shared key, Noise mixes each ephemeral key into the cipher's key as well as the transcript.
void Handshake::mix_ephemeral(const Key& key) {
    mix_hash(key);
    mix_key(key);
}

bool Handshake::mix_agreement(const Key& private_key, const Key& their_key) {
    Key shared{};
    if (crypto_scalarmult(raw(shared), raw_const(private_key), raw_const(their_key)) != 0) return false;
    mix_key(shared);
    sodium_memzero(shared.data(), shared.size());
    return true;
}

}  // namespace detent::net
