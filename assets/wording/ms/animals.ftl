### What the animals say in Malay, and what is said about them.

animals =
    - 🦦 **Memerang**, tahap 1–5: meluru ke depan, dan kerap terlepas pandang ancaman anda.
    - 🐦 **Enggang**, tahap 6–10: pantang kehilangan buah, tetapi boleh terlepas pandang sambaran jauh atau lompatan kedua.
    - 🐯 **Harimau**, tahap 11–15: mengintai dua buah sekali gus.
    - 🦌 **Sang Kancil**, tahap 16–20: memasang perangkap, dan bertukar buah apabila mendahului.
choose-opponent =
    ### Pilih lawan anda
    { $animals }

    Tahap { $even } sepatutnya setanding dengan anda.
alt-animals = Memerang, enggang, harimau dan kancil, sebaris di serambi.
animal-quick = { $name } (pantas)
animal-offer =
    { $offer ->
        [draw] 🤝 **{ $name } menawarkan seri**, kerana permainan ini sudah buntu.
       *[resignation] 🏳️ **{ $name } sedia menyerah kalah.** Terima, atau teruskan hingga tamat.
    }
refuse-animal-plays-on = { $name } menolak seri, dan masih berharap untuk menang. Anda boleh menawarkannya lagi nanti.
refuse-other-band = { $name } bermain pada tahap { $lowest } hingga { $highest }. Berikan `level` sahaja, dan haiwan yang sesuai akan datang.
refuse-too-late-to-swap = Anda sudah melangkah dalam permainan ini. Habiskan dahulu atau serah kalah, kemudian pilih semula.

## On the last picture

plaque-win = { $name } menang
plaque-you-win = Anda menang!
plaque-draw = Seri
plaque-both-lost = Sama-sama kalah
plaque-no-result = Tiada keputusan

## Three lines for each animal on each occasion

voice =
    { $line ->
       *[memerang-greeting-1] Main dam! Aku suka. Eh, yang mana satu buah aku?
        [memerang-greeting-2] Sekejap, aku lap tangan dulu. Dah. Jom!
        [memerang-greeting-3] Aku bawa ikan, kalau-kalau lama.
        [memerang-won-1] Aku menang? Aku cuma tolak-tolak yang berkilat!
        [memerang-won-2] Aku? Betul? Satu sungai mesti tahu!
        [memerang-won-3] Seronoknya! Nak aku ajar caranya? Aku pun tak tahu.
        [memerang-lost-1] Kamu menang! Seronoknya! Aku pergi berenang dulu.
        [memerang-lost-2] Dah habis? Lagi, lagi!
        [memerang-lost-3] Kamu pandai main dam. Aku pandai terapung.
        [memerang-drew-1] Pusing, pusing, pusing! Jadi kita sama-sama menang?
        [memerang-drew-2] Kalau begitu, ikan ini kita bahagi dua.
        [memerang-drew-3] Seri! Yang ini tiada siapa sedih.
        [memerang-sprang-trap-1] Kamu makan aku punya, lepas itu aku makan lebih! Boleh begitu?
        [memerang-sprang-trap-2] Eh! Itu perangkap? Aku mengaku sajalah.
        [memerang-sprang-trap-3] Hilang udang, dapat keli!
        [memerang-saw-comeback-1] Mana pergi kelebihan aku? Aku letak sekejap saja.
        [memerang-saw-comeback-2] Kamu dah dapat kejar aku! Laju juga kamu berenang.
        [memerang-saw-comeback-3] Tadi aku di depan. Rasa-rasanya begitulah.
        [memerang-huffed-1] Kamu lupa makan! Aku tak pernah lupa. Eh, kadang-kadang.
        [memerang-huffed-2] Denda! Aku suka perkataan itu. Denda, denda!
        [memerang-huffed-3] Yang ini tiada siapa guna, jadi aku ambil.
        [memerang-was-huffed-1] Alamak. Tadi ada pepatung lalu.
        [memerang-was-huffed-2] Aku patut makan tadi? Tiada siapa beritahu!
        [memerang-was-huffed-3] Hei, itu aku simpan untuk nanti!
        [memerang-took-several-1] Lompat, lompat! Macam batu di anak sungai!
        [memerang-took-several-2] Tengok, penuh tangan aku!
        [memerang-took-several-3] Wiii! Boleh buat sekali lagi?
        [memerang-lost-several-1] Sebanyak itu sekali gus? Tunjuk lagi, perlahan-lahan.
        [memerang-lost-several-2] Debur, debur, hilang!
        [memerang-lost-several-3] Aku susun begitu sebab nampak cantik.
        [memerang-crowned-1] Buah aku dah bersongkok!
        [memerang-crowned-2] Aku sampai ke seberang! Sekarang dia dua kali lebih tinggi.
        [memerang-crowned-3] Haji! Aku nak panggil dia Kecik.
        [memerang-saw-crowning-1] Wah, buah kamu ada bunga.
        [memerang-saw-crowning-2] Baris itu aku kena jaga ke?
        [memerang-saw-crowning-3] Haji! Jangan ganas sangat, ya.
        [enggang-greeting-1] Sudah banyak permainan kuperhatikan dari dahan ini. Buahku tidak kuberi percuma.
        [enggang-greeting-2] Jangan gopoh. Sarang yang baik tidak dibina tergesa-gesa.
        [enggang-greeting-3] Buahku sudah kukira, dan semuanya hendak kusimpan.
        [enggang-won-1] Jaga buah sendiri, buah lawan akan datang sendiri.
        [enggang-won-2] Sabar, itu saja. Datanglah lagi apabila buah ara masak.
        [enggang-won-3] Sikit-sikit, lama-lama jadi bukit.
        [enggang-lost-1] Syabas. Setiap dahan kujaga, pokoknya pula kamu ambil.
        [enggang-lost-2] Kutundukkan balungku kepadamu.
        [enggang-lost-3] Lama aku akan bertenggek memikirkannya.
        [enggang-drew-1] Tiada yang hilang. Beginilah petang yang kusuka.
        [enggang-drew-2] Sama rata. Kita berdua boleh tidur lena.
        [enggang-drew-3] Tiada dahan yang patah.
        [enggang-sprang-trap-1] Buahku kulepas hanya jika ia pulang membawa kawan.
        [enggang-sprang-trap-2] Buah yang rendah jarang percuma.
        [enggang-sprang-trap-3] Sudah lama kuperhatikan yang itu.
        [enggang-saw-comeback-1] Sarangmu sudah kamu baiki. Aku kagum.
        [enggang-saw-comeback-2] Kusangka kelebihanku selamat. Cuai sungguh aku.
        [enggang-saw-comeback-3] Angin sudah berubah arah rupanya.
        [enggang-huffed-1] Dari atas sini, semua yang tidak dimakan kelihatan.
        [enggang-huffed-2] Maaf, peraturan tetap peraturan.
        [enggang-huffed-3] Buah yang tidak dipetik jatuh kepadaku.
        [enggang-was-huffed-1] Memang patut. Aku tidak merungut.
        [enggang-was-huffed-2] Tajam matamu, walaupun kamu bukan burung.
        [enggang-was-huffed-3] Aku tahu harganya, tetapi berat juga hendak membayar.
        [enggang-took-several-1] Setangkai penuh dalam satu patukan.
        [enggang-took-several-2] Aku tidak gopoh, tetapi buah tidak kubiar di pokok.
        [enggang-took-several-3] Elok semua itu untuk sarangku.
        [enggang-lost-several-1] Buahku! Baru saja kukira.
        [enggang-lost-several-2] Kusut semua buluku dibuatnya.
        [enggang-lost-several-3] Bagai ribut di celah dahan. Bagus pukulanmu.
        [enggang-crowned-1] Selangkah demi selangkah, sampai ke pucuk.
        [enggang-crowned-2] Haji. Akan kujaga baik-baik.
        [enggang-crowned-3] Pemandangan lebih indah dari baris hujung.
        [enggang-saw-crowning-1] Kamu jumpa juga celah di pagarku.
        [enggang-saw-crowning-2] Ada haji di pokokku. Aku langsung tidak suka.
        [enggang-saw-crowning-3] Kamu pun sudah bersayap sekarang.
        [harimau-greeting-1] Masuklah, duduk. Buat apa memburu satu kalau ada dua bersebelahan?
        [harimau-greeting-2] Selamat petang. Aku belum makan.
        [harimau-greeting-3] Duduk dekat sikit. Aku gigit buah dam saja.
        [harimau-won-1] Tiada bunyi, tahu-tahu sudah tamat. Datanglah lagi; aku masih lapar.
        [harimau-won-2] Pandai kamu lari. Jarang ada yang sejauh itu.
        [harimau-won-3] Malam ini rimba milikku.
        [harimau-lost-1] Tewas di serambi sendiri. Jangan sampai si kancil tahu.
        [harimau-lost-2] Layaklah kamu berbelang.
        [harimau-lost-3] Grr. Hebat perburuan tadi, dan akulah rusanya.
        [harimau-drew-1] Cukuplah kita berlegar. Kali ini kamu boleh pulang.
        [harimau-drew-2] Dua pemburu, tiada makan malam.
        [harimau-drew-3] Baumu akan kuingat.
        [harimau-sprang-trap-1] Kambing itu ditambat di situ ada sebabnya.
        [harimau-sprang-trap-2] Umpan kamu nampak. Lalang bergoyang kamu tidak nampak.
        [harimau-sprang-trap-3] Sudah lama aku menghendap yang itu.
        [harimau-saw-comeback-1] Tadi kamu di bawah kukuku. Bagaimana boleh lepas?
        [harimau-saw-comeback-2] Rupanya mangsa pun bertaring.
        [harimau-saw-comeback-3] Bangun semula? Bagus. Aku suka mengejar.
        [harimau-huffed-1] Di rimbaku, siapa tidak makan akan dimakan.
        [harimau-huffed-2] Kamu teragak-agak.
        [harimau-huffed-3] Jangan tinggalkan makanan di depan mata harimau.
        [harimau-was-huffed-1] Berani kamu tarik ekorku? Yalah, itu peraturannya.
        [harimau-was-huffed-2] Ambillah. Tadi aku tidak lapar.
        [harimau-was-huffed-3] Hm. Kamu memerhati rupanya.
        [harimau-took-several-1] Sekali terkam, lebih daripada satu hidangan.
        [harimau-took-several-2] Rapat sangat mereka berdiri. Mana aku tahan?
        [harimau-took-several-3] Begitulah harimau mengira.
        [harimau-lost-several-1] Itu helah aku!
        [harimau-lost-several-2] Aduh. Tepat pada misai.
        [harimau-lost-several-3] Siapa ajar kamu menerkam begitu?
        [harimau-crowned-1] Sekarang seluruh rimba laluanku.
        [harimau-crowned-2] Padan aku bermahkota, bukan?
        [harimau-crowned-3] Aku di belakangmu sekarang.
        [harimau-saw-crowning-1] Kamu sudah masuk ke sarangku.
        [harimau-saw-crowning-2] Haji. Akhirnya ada yang berbaloi diburu.
        [harimau-saw-crowning-3] Aku terpandang ke arah lain. Nikmatilah.
        [kancil-greeting-1] Aku yang kecil ini, melawan kamu? Buaya pun pernah kujadikan jambatan.
        [kancil-greeting-2] Aku tidak berapa tahu peraturannya. Kasihanlah sedikit.
        [kancil-greeting-3] Raja menyuruhku menjaga papan ini. Kamu boleh sentuh, sekali ini saja.
        [kancil-won-1] Satu untukmu, satu untukku, satu untukmu… alamak, sudah tamat?
        [kancil-won-2] Jangan sedih. Harimau terkena setiap minggu.
        [kancil-won-3] Maka sang kancil pun melompat pulang. Tamat.
        [kancil-lost-1] Terkena aku! Kali ini cerita tentang kamulah yang orang sebut.
        [kancil-lost-2] Selama ini hanya siput yang pernah mengalahkan aku.
        [kancil-lost-3] Habis helahku. Belum pernah jadi begini.
        [kancil-drew-1] Seri. Memang itu rancanganku, kalau ada yang bertanya.
        [kancil-drew-2] Umpanku tidak menjadi. Sampai hati kamu.
        [kancil-drew-3] Kita beritahu orang kampung, masing-masing hampir menang.
        [kancil-sprang-trap-1] Aku kata hadiah? Maksudku pinjaman.
        [kancil-sprang-trap-2] Itu bukan gong, kawan. Itu sarang tebuan.
        [kancil-sprang-trap-3] Terima kasih kerana beratur. Buaya pun baik begitu.
        [kancil-saw-comeback-1] Kamu keluar dari lubang! Belakang siapa kamu pijak?
        [kancil-saw-comeback-2] Sudah dapat kejar? Nampaknya aku kena bersungguh-sungguh.
        [kancil-saw-comeback-3] Caramu melepaskan diri setaraf denganku.
        [kancil-huffed-1] Nampaknya kamu tidak mahu yang ini.
        [kancil-huffed-2] Biar kusimpan untukmu. Selama-lamanya.
        [kancil-huffed-3] Kecil saja peraturan itu, tetapi sangat berguna.
        [kancil-was-huffed-1] Oh, kamu perasan.
        [kancil-was-huffed-2] Tertangkap di kebun timun!
        [kancil-was-huffed-3] Kusangka kamu tidak tahu peraturan itu.
        [kancil-took-several-1] Satu buaya, dua buaya…
        [kancil-took-several-2] Kaki halus memang sedap melompat.
        [kancil-took-several-3] Aku cuma hendak menyeberang sungai.
        [kancil-lost-several-1] Besarnya selera! Kamu bersaudara dengan harimau?
        [kancil-lost-several-2] Kamu pun pandai mengira buaya.
        [kancil-lost-several-3] Amboi, panjangnya langkahmu.
        [kancil-crowned-1] Sampai ke seberang, kaki pun tidak basah.
        [kancil-crowned-2] Tuan Haji Kancil. Sedap didengar.
        [kancil-crowned-3] Kecil-kecil, tinggi juga.
        [kancil-saw-crowning-1] Haji! Biar aku yang pertama memberi hormat.
        [kancil-saw-crowning-2] Kamu terlepas dariku. Biasanya itu watakku.
        [kancil-saw-crowning-3] Cantiknya mahkota itu.
    }
